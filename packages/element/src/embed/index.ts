// The script of embed.html: one game, set up by the page's query.
import '../arcade/index.js';
import { loadLanguage } from './language.js';
import { applyQuery, shareOwnQuery } from './query.js';
import { relayEvents } from './relay.js';

const query = new URLSearchParams(location.search);
const game = document.createElement('snake-game');
relayEvents(game, parent);

void Promise.all([applyQuery(query, game), loadLanguage(query.get('lang') ?? '')]).then(() => {
  shareOwnQuery(location, game);
  document.body.append(game);
  // In a frame, the keys are the parent's until the player turns to the game.
  if (parent === window) game.focus({ focusVisible: false });
});
