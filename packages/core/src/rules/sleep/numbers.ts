/** From Justin Alexander's sleep deprivation rules and, for fatigue and healing, the d20 SRD. */
export const sleepNumbers = {
  sleep: {
    dc: 20,
    needs: {
      sleep: { fullNight: '8h', shortNight: '4h', dcPerHour: 1 },
      trance: { fullNight: '4h', shortNight: '2h', dcPerHour: 2 },
    },
    interruptionCost: '1h',
    liftsExhaustion: '1h',
    missedNightAfter: '24h',
    downtimeNight: '8h',
    healsHpPerLevel: 1,
    healsAbilityPoints: 1,
    insomnia: '1d4',
  },
  fatigue: { fatigued: -2, exhausted: -6, exhaustedPace: 0.5 },
};

export const sleepReadings = { fatigueStacks: true, exhaustionClears: 'full-night', missedNight: 'judged' };

export const sleepHouseFigures = ['sleep.insomnia'];
