import { HOUSE, type Topic } from '../../kernel/story/topic.ts';

export const drugTopic: Topic = {
  name: 'drugs',
  source: 'Justin Alexander’s drug rules',
  sections: { addiction: null, drugs: null },
  synonyms: { drugs: ['doses', 'dosing'] },
  statements: [
    {
      title: 'A dose',
      text: 'A Fortitude save resists the first effect. After {addiction.secondaryAfter} a second save, whatever the first showed, resists the second effect. A willing user forgoes both.',
      figures: ['drugs.*.dc'],
      rolls: ['drugs.initial', 'drugs.secondary'],
      events: ['dosed'],
      modifiers: ['poison'],
      rulings: ['drugsArePoison'],
      dc: 'drugs.*.dc',
    },
    {
      title: 'The buzz',
      text: 'Each dose that takes hold has its own buzz, counted from the dose. Both its effects end with it.',
      figures: ['drugs.*.buzz', 'drugs.*.initial', 'drugs.*.secondary'],
      rolls: ['drugs.buzz', 'drugs.initial-effect', 'drugs.secondary-effect'],
      events: ['buzz-began'],
      fields: ['drugs.*.buzzed'],
      rulings: ['buzzNeedsEffect', 'doseEffectsStack', 'actionChecksIncludeSaves'],
    },
    {
      title: 'Other hazards',
      text: 'A drug may have a crash when its last buzz ends, an overdose on a dose that comes too soon, and effects when its buzz meets another drug’s. Its tolerance, times the tally, is a bonus on both saves or, for a willing user, that many chances in 20 that an effect fails.',
      figures: [
        'drugs.*.crash',
        'drugs.*.overdose',
        'drugs.*.overdoseWithin',
        'drugs.*.interactions',
        'drugs.*.tolerance',
      ],
      rolls: ['drugs.aftermath', 'drugs.tolerance'],
      events: ['overdosed', 'drugs-mixed'],
      modifiers: ['tolerance'],
      source: HOUSE,
    },
    {
      title: 'Addiction',
      text: 'Each second effect adds 1 to the tally. If that leaves it at or past the drug’s threshold, make a Fortitude save or be addicted, at {addiction.recoveredPenalty} for one who has ever recovered from that drug. Each day without a dose takes {addiction.tallyFallsBy} off the tally.',
      figures: ['drugs.*.addictionThreshold', 'drugs.*.addictionDc'],
      rolls: ['drugs.addiction'],
      events: ['tally-fell', 'addicted'],
      fields: ['drugs.*.tally', 'drugs.*.addicted', 'drugs.*.timesAddicted'],
      rulings: ['dayWithoutUse', 'addictionSave'],
      dc: 'drugs.*.addictionDc',
    },
    {
      title: 'Withdrawal',
      text: 'It starts when an addict’s last buzz ends, and ends when a dose takes hold. Every {addiction.withdrawalEvery} of it, make a Fortitude save or suffer its effects. Damage stays; the rest lasts until the next save.',
      figures: ['drugs.*.withdrawalDc', 'drugs.*.withdrawal', 'drugs.*.duringWithdrawal'],
      rolls: ['drugs.withdrawal', 'drugs.withdrawal-effect'],
      events: ['withdrawal-began', 'withdrawal-day-ended'],
      fields: ['drugs.*.withdrawal'],
      rulings: ['firstWithdrawalDay', 'withdrawalLoss'],
      dc: 'drugs.*.withdrawalDc',
    },
    {
      title: 'Breaking the habit',
      text: 'An addiction ends once the withdrawal saves that were passed reach the drug’s recovery threshold.',
      figures: ['drugs.*.recoveryThreshold'],
      events: ['withdrawal-saves-counted', 'relapsed', 'recovered'],
      fields: ['drugs.*.recovering'],
      rulings: ['recovery', 'relapseResets'],
    },
    {
      title: 'Compulsion',
      text: 'An addict who has the chance of a dose makes a Will save or takes it, at {addiction.compulsionInWithdrawal} in withdrawal, and with {addiction.compulsionPerBuzz+} for each dose whose buzz still runs.',
      figures: ['drugs.*.compulsionDc'],
      rolls: ['drugs.compulsion'],
      events: ['offered'],
      rulings: ['temptedInDowntime'],
      dc: 'drugs.*.compulsionDc',
    },
  ],
  readings: {
    buzzNeedsEffect: {
      true: 'A dose that is resisted twice gives no buzz.',
      false: 'Every dose gives a buzz, resisted or not.',
    },
    dayWithoutUse: {
      calendar: 'A day without a dose runs from midnight to midnight.',
      rolling: 'Any 24 hours without a dose are a day.',
    },
    addictionSave: {
      'every-dose': 'A passed save leaves the tally as it is.',
      'resets-tally': 'A passed save puts the tally back to 0.',
    },
    recovery: {
      total: 'Failures between the successes do not matter.',
      'in-a-row': 'A failure starts the count of successes again.',
    },
    relapseResets: {
      false: 'The successes so far survive a relapse.',
      true: 'A relapse starts the count of successes again.',
    },
    firstWithdrawalDay: {
      save: 'The first day’s effects allow a save too.',
      automatic: 'The first day’s effects come with no save.',
    },
    withdrawalLoss: {
      penalty: 'In withdrawal, -2 con is a penalty, and 2 con damage is damage.',
      damage: 'In withdrawal, -2 con is damage too.',
    },
    doseEffectsStack: {
      false: 'Of one drug’s running doses only the strongest of each effect counts.',
      true: 'The effects of all running doses add up.',
    },
    actionChecksIncludeSaves: {
      false: 'Action checks are attacks, skill checks and ability checks.',
      true: 'Saving throws are action checks too.',
    },
    drugsArePoison: {
      false: 'A bonus against poison, such as a dwarf’s, does not apply to a dose.',
      true: 'A bonus against poison applies to a dose’s two saves.',
    },
    temptedInDowntime: {
      true: 'In downtime a dose in an addict’s own pack tempts them, morning and evening.',
      false: 'In downtime only an offer tempts an addict.',
    },
  },
};
