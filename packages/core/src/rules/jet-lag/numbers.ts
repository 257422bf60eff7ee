/** From Justin Alexander's jet lag rules. */
export const jetLagNumbers = {
  jetLag: { perZone: -1, savesToAdjust: 2, aid: 5, carpet: 2, carpetUnderAttack: 4 },
  spells: { 'circadian-effector': { dc: 11, lastsPerLevel: '1m', zones: 1 } },
};

export const jetLagReadings = {
  longSleepLowersDc: true,
  jetLagAids: 'full-nights-only',
  jetLagJudged: 'lying-down',
};
