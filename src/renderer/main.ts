import './shell/jitless'
import './ui/base.css'
import { mount } from 'svelte'
import App from './App.svelte'
import { RULESET_UIS } from './rulesets'
import { followAppMenu } from './shell/app-menu'
import { connect } from './state/pushes.svelte'
import { followHistory } from './state/route.svelte'
import { provideRulesets } from './state/rulesets'
import { actOncePerGesture } from './ui/gestures'
import { saveEverything } from './ui/unsaved'

connect()
followAppMenu()
followHistory()
actOncePerGesture()
addEventListener('beforeunload', () => void saveEverything())
provideRulesets(RULESET_UIS)
mount(App, { target: document.body })
