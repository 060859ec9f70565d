spaced: true # words stand apart
ones: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9}
teens:
  {ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
   nineteen: 19}
tens: {twenty: 20, thirty: 30, forty: 40, fourty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
compound: "{tens} {ones}"
in_compounds: {} # forms that are numbers only inside a longer one
scales: {hundred: 100, thousand: 1000}
article: [a]
link: [and]
point: [point]
and_a_half: [and a half]
minus: [minus, negative]
alone: {a: 1, an: 1, a couple: 2, a couple of: 2, a dozen: 12, half: 0.5, a half: 0.5} # where only a number can stand
thousands_mark: ","
never_after_decimals: []
not_numbers: []
