import type { Language } from '../text/languages.js';

/** The arcade's own words, in English. The modes' are in their looks. */
export const arcadeWords = {
  'arcade.menu': 'Menu',
  'arcade.mode': 'Modes',
  'arcade.size': 'Board size',
  'arcade.theme': 'Theme',
  'arcade.opponents': 'Opponents',
  'arcade.shuffle': 'Random mix',
  'arcade.clash': 'Does not go with your other choices',
  'arcade.slow': 'Slow',
  'arcade.normal': 'Normal',
  'arcade.fast': 'Fast',
  'arcade.fill': 'Full',
  'arcade.auto': 'Auto',
  'arcade.light': 'Light',
  'arcade.dark': 'Dark',
  'arcade.lcd': 'LCD',
  'arcade.neon': 'Neon',
  'arcade.contrast': 'Contrast',

  'arcade.daily': 'Daily challenge',
  'arcade.nextDaily': 'Next challenge at midnight',
  'arcade.bestToday': "Today's best: {n}",
  'arcade.streak': { one: '{n} day in a row', other: '{n} days in a row' },

  'arcade.lead': 'Lead',
  'arcade.toBeat': 'Score to beat: {n}',
  'arcade.beaten': "You beat the ghost's {n}",

  'arcade.share': 'Share',
  'arcade.copy': 'Copy link',
  'arcade.copied': 'Copied',
  'arcade.withoutRun': 'The link opens the game without your run',
  'arcade.copyLink': 'Copy this link',
  'arcade.boast': {
    one: 'I scored {n} point in Snake. Can you beat it?',
    other: 'I scored {n} points in Snake. Can you beat it?',
  },
  'arcade.friend': "Race a friend's ghost",
  'arcade.ownGame': 'Leave the race',
  'arcade.linkBroken': 'This link is cut short or altered. Here is an ordinary game.',
  'arcade.linkNeedsMode': 'This link needs a mode that is not here. Here is an ordinary game.',
} satisfies Language;
