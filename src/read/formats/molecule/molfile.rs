//! The atoms, charges and bonds of a molfile, in the fixed columns of V2000 or the words of V3000.

use chematic_core::{Atom, AtomIdx, BondOrder, Element, Molecule, MoleculeBuilder};
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::read::{formats::raw::Fault, text::quoted};

/// A line's number and text.
pub type NumberedLine<'t> = (usize, &'t str);

/// No atom has this many bonds, and the builder's check for repeats is quadratic in their number.
const MAX_BONDS: usize = 64;

pub fn is_counts(line: &str) -> bool {
    let line = line.trim_end();
    (line.ends_with("V2000") || line.ends_with("V3000")) && field(line, 0, 3).parse::<u32>().is_ok()
}

pub fn is_end(line: &str) -> bool {
    line.starts_with("M ") && line[1..].trim() == "END"
}

/// Reads the lines from the counts up to `M  END`. A fault comes with its line, which is `last` if some are missing.
pub fn parse(lines: &[NumberedLine], last: usize) -> Result<Molecule, (usize, String)> {
    let mut table = AtomTable { builder: MoleculeBuilder::new(), hydrogen_bonds: 0, line: last };
    let outcome = match lines {
        [] => Err("the molecule has no table of atoms".into()),
        [(_, counts), rest @ ..] if counts.contains("V3000") => table.version_3(rest),
        [counts, rest @ ..] => table.version_2(*counts, rest),
    };
    let line = table.line;
    outcome.map(|()| table.builder.build()).map_err(|cause| (line, cause))
}

struct AtomTable {
    builder: MoleculeBuilder,
    /// How many bonds were left out for not being covalent.
    hydrogen_bonds: usize,
    /// The line being read.
    line: usize,
}

impl AtomTable {
    fn version_2(&mut self, counts: NumberedLine, lines: &[NumberedLine]) -> Fault {
        self.line = counts.0;
        let atoms: usize = number(field(counts.1, 0, 3), "the number of atoms")?;
        let bonds: usize = number(field(counts.1, 3, 6), "the number of bonds")?;
        if lines.len() < atoms + bonds {
            return Err(format!(
                "{atoms} atoms and {bonds} bonds are declared, but {} lines follow",
                lines.len()
            ));
        }
        let place = |text: &str| {
            let place = number::<usize>(text, "an atom's number")?;
            (1..=atoms)
                .contains(&place)
                .then(|| AtomIdx(place as u32 - 1))
                .ok_or(format!("there is no atom {place}"))
        };
        for (index, &(line, text)) in lines.iter().enumerate() {
            self.line = line;
            if index < atoms {
                let code = field(text, 36, 39).parse().ok().filter(|code| (1..=7).contains(code));
                self.atom(field(text, 31, 34), code.map_or(0, |code: i8| 4 - code))?;
            } else if index < atoms + bonds {
                self.bond(place(field(text, 0, 3))?, place(field(text, 3, 6))?, field(text, 6, 9))?;
            } else if let Some(charges) = text.strip_prefix("M  CHG") {
                for (atom, value) in charges.split_whitespace().skip(1).tuples() {
                    self.builder.set_atom_charge(place(atom)?, charge(value)?);
                }
            } else if index == atoms + bonds && place(field(text, 0, 3)).and(place(field(text, 3, 6))).is_ok()
            {
                return Err(format!("there are more than the {bonds} bonds declared"));
            }
        }
        Ok(())
    }

    fn version_3(&mut self, lines: &[NumberedLine]) -> Fault {
        let (mut ids, mut block, mut joined) = (FxHashMap::default(), String::new(), String::new());
        let mut declared = None;
        for &(line, text) in lines {
            self.line = line;
            let Some(text) = text.trim_end().strip_prefix("M  V30 ") else { continue };
            joined.push_str(text.strip_suffix('-').unwrap_or(text));
            if text.ends_with('-') {
                continue;
            }
            let words: Vec<_> = joined.split_whitespace().collect();
            match (block.as_str(), &words[..]) {
                // What follows the first table defines substituents, which are no part of the molecule.
                (_, ["END", "CTAB"]) => break,
                (_, ["BEGIN", name, ..]) => block = (*name).into(),
                (_, ["END", ..]) => block.clear(),
                (_, ["COUNTS", atoms, bonds, ..]) => declared = atoms.parse().ok().zip(bonds.parse().ok()),
                ("ATOM", [id, symbol, rest @ ..]) => {
                    let given = rest.iter().find_map(|word| word.strip_prefix("CHG="));
                    ids.insert(id.to_string(), self.atom(symbol, given.map_or(Ok(0), charge)?)?);
                }
                ("BOND", [_, kind, a, b, ..]) => {
                    let atom = |id: &str| {
                        ids.get(id).copied().ok_or_else(|| format!("there is no atom {}", quoted(id)))
                    };
                    self.bond(atom(a)?, atom(b)?, kind)?;
                }
                ("ATOM" | "BOND", _) => return Err(format!("this line is incomplete: {}", quoted(&joined))),
                _ => {}
            }
            joined.clear();
        }
        let found = (self.builder.atom_count(), self.builder.bond_count() + self.hydrogen_bonds);
        let fault =
            || format!("the {} atoms and {} bonds are not as many as COUNTS declares", found.0, found.1);
        (declared == Some(found)).then_some(()).ok_or_else(fault)
    }

    fn atom(&mut self, symbol: &str, charge: i8) -> Fault<AtomIdx> {
        let (first, rest) = symbol.split_at_checked(1).unwrap_or_default();
        let mut atom = match symbol {
            "D" | "T" => Atom::new(Element::H),
            "*" | "A" | "Q" | "L" | "R" | "R#" | "X" => Atom::wildcard(),
            _ if first == "R" && rest.parse::<u8>().is_ok() => Atom::wildcard(),
            _ => Element::from_symbol(&format!("{first}{}", rest.to_lowercase()))
                .map(Atom::new)
                .ok_or_else(|| format!("expected an element, but found {}", quoted(symbol)))?,
        };
        atom.charge = charge;
        Ok(self.builder.add_atom(atom))
    }

    fn bond(&mut self, a: AtomIdx, b: AtomIdx, kind: &str) -> Fault {
        let order = match number::<u8>(kind, "a bond's type")? {
            2 => BondOrder::Double,
            3 => BondOrder::Triple,
            4 => BondOrder::Aromatic,
            10 => {
                self.hydrogen_bonds += 1;
                return Ok(());
            }
            _ => BondOrder::Single,
        };
        if a == b || [a, b].iter().any(|&atom| self.builder.atom_neighbors(atom).count() >= MAX_BONDS) {
            return Err(format!("an atom is bonded to itself or to more than {MAX_BONDS} others"));
        }
        self.builder.add_bond(a, b, order).map(drop).map_err(|_| "this bond is listed twice".into())
    }
}

fn field(line: &str, from: usize, to: usize) -> &str {
    line.get(from..to.min(line.len())).unwrap_or_default().trim()
}

fn charge(text: &str) -> Fault<i8> {
    number(text, "a charge").map(|charge: i8| charge.clamp(-15, 15))
}

fn number<T: std::str::FromStr>(text: &str, expected: &str) -> Fault<T> {
    text.parse().map_err(|_| format!("expected {expected}, but found {}", quoted(text)))
}
