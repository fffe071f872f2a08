// Starts the viewer once the page and its games are there.
'use strict';

/** @type {Viewer} */
let viewer;

addEventListener('DOMContentLoaded', async () => {
  const playlist = byId('watch').classList.contains('playlist') ? await Playlist.read() : null;
  if (!playlist && window.ROWS?.tracks) await Playlist.run(window.ROWS.tracks);
  const game = new Game(playlist ? {} : window);

  viewer = new Viewer(game, playlist);
  bindButtons(viewer);
  bindKeys(viewer);
  bindPitch(viewer);
  linkPlotMarks(game.moments);
  viewer.arrive(Address.read() ?? {});
});
