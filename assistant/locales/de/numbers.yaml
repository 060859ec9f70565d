spaced: true
ones: {"null": 0, eins: 1, zwei: 2, zwo: 2, drei: 3, vier: 4, fünf: 5, sechs: 6, sieben: 7, acht: 8, neun: 9}
teens:
  {zehn: 10, elf: 11, zwölf: 12, dreizehn: 13, vierzehn: 14, fünfzehn: 15, sechzehn: 16, siebzehn: 17, achtzehn: 18,
   neunzehn: 19}
tens: {zwanzig: 20, dreißig: 30, dreissig: 30, vierzig: 40, fünfzig: 50, sechzig: 60, siebzig: 70, achtzig: 80, neunzig: 90}
compound: "{ones}und{tens}"
in_compounds: {ein: 1}
scales: {hundert: 100, tausend: 1000}
article: [ein]
link: [und]
point: [komma]
and_a_half: [einhalb, undeinhalb]
minus: [minus]
alone: {ein: 1, eine: 1, einen: 1, einem: 1, einer: 1, anderthalb: 1.5, eineinhalb: 1.5, halb: 0.5, ein halbes: 0.5}
thousands_mark: "."
never_after_decimals: []
not_numbers: []
