# Drink, after the Pathfinder GameMastery Guide (Open Game Content). Have one with `dose WHO drink`.
# The price, the buzz and starting afresh after a full night are house figures.
rules:
  counters: { drinks: {} }
  drugs:
    drink:
      price: 4 cp
      dc: none
      buzz: 1 hour
      initial:
        - add 1 to drinks
        - expose drunk if self.counters.drinks > 1 + 2 * mod(self.abilities.con)
  conditions:
    drunk: { is: drunk, lasts: 1 hour, again: extends, effects: sickened }
  triggers:
    sobering-up: { on: full night, do: reset drinks }
