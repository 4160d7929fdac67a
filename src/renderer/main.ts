import './shell/jitless'
import './ui/base.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { followAppMenu } from './shell/app-menu'
import { connect } from './state/pushes.svelte'
import { followHistory } from './state/route.svelte'
import { leaveField } from './ui/field'
import { actOncePerGesture } from './ui/gestures'

connect()
followAppMenu()
followHistory()
actOncePerGesture()
// A field saves when it is left, and closing the window leaves it.
addEventListener('beforeunload', leaveField)
mount(App, { target: document.body })
