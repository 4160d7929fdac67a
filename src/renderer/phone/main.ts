import '../ui/base.css'
import { mount } from 'svelte'
import PhonePage from './PhonePage.svelte'

mount(PhonePage, { target: document.body })
