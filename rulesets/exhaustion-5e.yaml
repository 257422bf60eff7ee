# Exhaustion in six levels, which add up. Add a level with `expose WHO exhaustion`.
# Figures from the System Reference Document 5.1 by Wizards of the Coast, under CC BY 4.0.
rules:
  conditions:
    exhaustion:
      levels:
        - disadvantage on ability checks
        - half pace
        - [disadvantage on attacks, disadvantage on saves]
        - half maximum hit points
        - no pace
        - dies
      triggers:
        - on: full night
          if: not self.conditions.hunger and not self.conditions.thirst
          do: ease exhaustion
