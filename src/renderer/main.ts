import './shell/jitless'
import './ui/base.css'
import { mount } from 'svelte'
import { listActions } from './actions'
import App from './App.svelte'
import DiceDialog from './play/DiceDialog.svelte'
import WarningDialog from './play/WarningDialog.svelte'
import { RULESET_UIS } from './rulesets'
import { announceAskingPhones } from './seats/phones'
import { followAppMenu } from './shell/actions'
import { provideQuestions } from './state/act'
import { provideActions } from './state/action'
import { connect } from './state/pushes.svelte'
import { followHistory } from './state/route.svelte'
import { provideRulesets } from './state/rulesets'
import { actOncePerGesture } from './ui/gestures'
import { saveEverything } from './ui/unsaved'

connect()
followAppMenu()
followHistory()
announceAskingPhones()
actOncePerGesture()
addEventListener('beforeunload', () => void saveEverything())
provideRulesets(RULESET_UIS)
provideActions(listActions)
provideQuestions({ DiceDialog, WarningDialog })
mount(App, { target: document.body })
