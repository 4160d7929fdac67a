import '../ui/base.css'
import { mount } from 'svelte'
import PlayersPage from './PlayersPage.svelte'

mount(PlayersPage, { target: document.body })
