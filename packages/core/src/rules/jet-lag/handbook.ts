import { SRD, type Topic } from '../../kernel/story/topic.ts';

export const jetLagTopic: Topic = {
  name: 'jet lag',
  source: 'Justin Alexander’s jet lag rules',
  sections: { jetLag: null, 'spells.circadian-effector': null },
  synonyms: { 'jet lag': ['time zones'], spells: ['magic'] },
  statements: [
    {
      title: 'Jet lag',
      text: 'Lag is the number of zones between the body’s time and the local time, the short way round. The lagged make the night’s save even after a full night, at {jetLag.perZone} a zone. {jetLag.savesToAdjust} successes in a row end the lag; a failure or another move starts the count again.',
      events: ['teleported', 'lag-saves-counted', 'body-adjusted'],
      modifiers: ['jet-lag'],
      fields: ['jetLag'],
      rulings: ['longSleepLowersDc', 'jetLagJudged'],
    },
    {
      title: 'Aids against jet lag',
      text: 'On a lagged save, a spell or drug that forces sleep at the local hour gives {jetLag.aid+}. A flying carpet gives {jetLag.carpet+}, or {jetLag.carpetUnderAttack+} with carpet=attack.',
      modifiers: ['sleeping-aid', 'carpet'],
      rulings: ['jetLagAids'],
    },
    {
      title: 'Circadian effector',
      text: 'It lasts {spells.circadian-effector.lastsPerLevel} a caster level. It suspends a waking target’s lag, or lags one who has none by the zones that the caster gives, or else by {spells.circadian-effector.zones}. A sleeper adjusts to the local time for good. It never touches fatigue.',
      spells: ['circadian-effector'],
    },
    {
      title: 'Resisting a spell',
      source: SRD,
      text: 'A target who is not willing has a save. Against spell resistance the caster must first reach it with a d20 plus their level.',
      figures: ['spells.*.dc'],
      rolls: ['spells.save', 'spells.resistance'],
      dc: ({ check }) =>
        check.type === 'saved'
          ? `the spell’s own (spells.${check.roll.about}.dc), plus the caster’s casting modifier`
          : 'the target’s spell resistance',
    },
  ],
  readings: {
    longSleepLowersDc: {
      true: 'Rest beyond a full night keeps lowering the DC.',
      false: 'The DC falls no further after a full night.',
    },
    jetLagAids: {
      'full-nights-only': 'The aids help only where the lag alone calls for the save.',
      'any-save': 'The aids help on any lagged save, after a short night too.',
    },
    jetLagJudged: {
      'lying-down': 'A night is lagged if the character was lagged on lying down.',
      waking: 'A night is lagged if the character is lagged on waking.',
    },
  },
};
