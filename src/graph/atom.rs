use serde::{Deserialize, Serialize};

/// What a molecule's file says of an atom besides its element.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct AtomState {
    pub aromatic: bool,
    pub hydrogens: u8,
    pub charge: i8,
}

impl AtomState {
    /// The bits that [`AtomState::code`] takes.
    pub const BITS: u32 = 10;

    /// A number that differs between states, up to 15 hydrogens and a charge of ±15.
    pub fn code(self) -> u32 {
        let charge = (self.charge.clamp(-15, 15) + 16) as u32;
        charge << 5 | u32::from(self.hydrogens.min(15)) << 1 | u32::from(self.aromatic)
    }

    /// The state whose code is in the lowest bits of a number.
    pub fn from_code(code: u32) -> Self {
        Self {
            aromatic: code & 1 == 1,
            hydrogens: (code >> 1 & 15) as u8,
            charge: (code >> 5 & 31) as i8 - 16,
        }
    }

    /// The atom's type in words, such as `aromatic CH`, `NH3+` or `O (no H)`.
    pub fn type_name(self, element: &str) -> String {
        let ring = if self.aromatic { "aromatic " } else { "" };
        let charge = match self.charge {
            0 => String::new(),
            1 => "+".into(),
            -1 => "-".into(),
            charge => format!("{charge:+}"),
        };
        match self.hydrogens {
            0 if element == "H" => format!("H{charge}"),
            0 => format!("{ring}{element}{charge} (no H)"),
            1 => format!("{ring}{element}H{charge}"),
            count => format!("{ring}{element}H{count}{charge}"),
        }
    }
}
