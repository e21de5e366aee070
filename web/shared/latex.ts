// Any text as LaTeX that pdflatex takes with no package. So it is ASCII alone.

/** Each symbol of mathematics, with the name of its command. */
const SYMBOLS = `
  α:alpha β:beta γ:gamma δ:delta ε:varepsilon ζ:zeta η:eta θ:theta ι:iota κ:kappa λ:lambda
  μ:mu ν:nu ξ:xi π:pi ρ:rho ς:varsigma σ:sigma τ:tau υ:upsilon φ:varphi χ:chi ψ:psi ω:omega
  Γ:Gamma Δ:Delta Θ:Theta Λ:Lambda Ξ:Xi Π:Pi Σ:Sigma Υ:Upsilon Φ:Phi Ψ:Psi Ω:Omega ϕ:phi
  ϵ:epsilon µ:mu ℓ:ell ≤:leq ≥:geq ≠:neq ≈:approx ≡:equiv ±:pm ∓:mp ×:times ÷:div ·:cdot
  ⋅:cdot ∗:ast ⊕:oplus √:surd ∞:infty ∈:in ⌈:lceil ⌉:rceil ⌊:lfloor ⌋:rfloor ⟨:langle ⟩:rangle
  ‖:Vert ←:leftarrow →:rightarrow ↑:uparrow ↓:downarrow ↦:mapsto ▸:triangleright ◂:triangleleft
  ✓:surd ✗:times †:dagger •:bullet`;

function symbol(pair: string): [string, string] {
  const [letter = '', name] = pair.split(':');
  return [letter, `$\\${name}$`];
}

const SPELLINGS: Record<string, string> = {
  ...Object.fromEntries(SYMBOLS.trim().split(/\s+/).map(symbol)),
  ...Object.fromEntries([...'&%$#_{}'].map((letter) => [letter, `\\${letter}`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, these two would belong to the line break before it.
  '[': '{[}',
  '*': '{*}',
  '−': '$-$',
  '′': "$'$",
  '°': '$^\\circ$',
  '⋘': '$\\ll\\!\\!<$',
  '–': '--',
  '—': '---',
  '‘': '`',
  '’': "'",
  '“': '``',
  '”': "''",
  '…': '\\dots{}',
  ß: '\\ss{}',
  æ: '\\ae{}',
  Æ: '\\AE{}',
  œ: '\\oe{}',
  Œ: '\\OE{}',
  ø: '\\o{}',
  Ø: '\\O{}',
  ł: '\\l{}',
  Ł: '\\L{}',
  ı: '\\i{}',
};

/** The command for each combining accent. */
const ACCENTS: Record<string, string> = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0304': '=',
  '\u0306': 'u',
  '\u0307': '.',
  '\u0308': '"',
  '\u030a': 'r',
  '\u030b': 'H',
  '\u030c': 'v',
  '\u0327': 'c',
};

/** One character, with any accents on it. One that LaTeX lacks is given by its code, so that it is not lost. */
function spell(character: string): string {
  const spelling = SPELLINGS[character];
  if (spelling !== undefined) return spelling;
  if (/^[ -~]$/.test(character)) return character;

  const [, letter, mark = ''] = character.normalize('NFD').match(/^([a-z\d])(\p{M})$/iu) ?? [];
  if (ACCENTS[mark]) return `\\${ACCENTS[mark]}{${letter}}`;

  // Unicode knows the plain form of each raised and lowered character.
  const plain = character.normalize('NFKC').replace('−', '-');
  if (/^[\w+\-=()]$/.test(plain)) {
    if (/[₀-ₜᵢ-ᵥⱼ]/.test(character)) return `$_{${plain}}$`;
    if (/[¹²³⁰-ⁿ\p{Lm}]/u.test(character)) return `$^{${plain}}$`;
  }
  const codes = [...character].map((part) =>
    part.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0'),
  );
  return codes.map((code) => `{[}U+${code}]`).join('');
}

export function latexText(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, ' ').replace(/.\p{M}*/gu, spell);
}
