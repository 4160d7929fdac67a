import './shell/jitless'
import './ui/base.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { followAppMenu } from './shell/app-menu'
import { connect } from './state/pushes.svelte'
import { followHistory } from './state/route.svelte'
import { actOncePerGesture } from './ui/gestures'
import { saveEverything } from './ui/unsaved'

connect()
followAppMenu()
followHistory()
actOncePerGesture()
addEventListener('beforeunload', () => void saveEverything())
mount(App, { target: document.body })
