use super::scratch::zeroed;

/// The most leaves that a star may have.
const MAX_LEAVES: usize = 8;
/// Below this degree, a power of two, every count of stars fits 32 bits.
const LOW_DEGREE: usize = 64;

/// Pascal's triangle for the degrees that most nodes have.
static BINOMIALS: [[u32; MAX_LEAVES + 1]; LOW_DEGREE] = {
    let mut rows = [[0; MAX_LEAVES + 1]; LOW_DEGREE];
    let mut cell = 0;
    while cell < rows.len() * (MAX_LEAVES + 1) {
        let (n, k) = (cell / (MAX_LEAVES + 1), cell % (MAX_LEAVES + 1));
        rows[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => rows[n - 1][k - 1] + rows[n - 1][k],
        };
        cell += 1;
    }
    rows
};

/// If all degrees are low, sets `counts` to the [`binomial`] of each and returns true.
pub fn count_low_degrees(degrees: &[i64], leaves: usize, counts: &mut Vec<i64>) -> bool {
    let are_low = degrees.iter().fold(0, |all, degree| all | degree) < LOW_DEGREE as i64;
    if are_low {
        counts.clear();
        counts
            .extend(degrees.iter().map(|&degree| i64::from(BINOMIALS[degree as usize % LOW_DEGREE][leaves])));
    }
    are_low
}

/// Sets `counts` to [`binomial`] for each degree, unless their total passes 128 bits.
pub fn count_any_degrees(degrees: &[i64], leaves: usize, counts: &mut Vec<u128>) -> Option<()> {
    let mut total: u128 = 0;
    for (stars, &degree) in zeroed(counts, degrees.len()).iter_mut().zip(degrees) {
        *stars = binomial(degree as usize, leaves)?;
        total = total.checked_add(*stars)?;
    }
    Some(())
}

/// The ways to choose `leaves` among `degree` neighbours, unless that passes 128 bits.
#[inline]
pub fn binomial(degree: usize, leaves: usize) -> Option<u128> {
    if let Some(row) = BINOMIALS.get(degree) {
        return Some(row[leaves].into());
    }
    (1..=leaves as u128).try_fold(1, |ways: u128, chosen| {
        // Dividing first keeps every step below the result.
        let left = degree as u128 + 1 - chosen;
        (ways / chosen).checked_mul(left)?.checked_add(ways % chosen * left / chosen)
    })
}
