import './shell/jitless'
import './ui/base.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { followAppMenu } from './shell/app-menu'
import { connect } from './state/pushes.svelte'

connect()
followAppMenu()
mount(App, { target: document.body })
