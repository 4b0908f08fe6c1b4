/// The most leaves that a star may have.
const LEAVES: usize = 8;
/// Below this degree, a power of two, every count of stars fits 32 bits.
const FEW: usize = 64;

/// Pascal's triangle for the degrees that most nodes have.
static SMALL: [[u32; LEAVES + 1]; FEW] = {
    let mut rows = [[0; LEAVES + 1]; FEW];
    let mut cell = 0;
    while cell < rows.len() * (LEAVES + 1) {
        let (n, k) = (cell / (LEAVES + 1), cell % (LEAVES + 1));
        rows[n][k] = match (n, k) {
            (_, 0) => 1,
            (0, _) => 0,
            _ => rows[n - 1][k - 1] + rows[n - 1][k],
        };
        cell += 1;
    }
    rows
};

/// Sets `counts` to [`choose`] for each degree and says so, if all the degrees are low.
pub fn choose_among_few(degrees: &[i64], leaves: usize, counts: &mut Vec<i64>) -> bool {
    let are_low = degrees.iter().fold(0, |all, degree| all | degree) < FEW as i64;
    if are_low {
        counts.clear();
        counts.extend(degrees.iter().map(|&degree| i64::from(SMALL[degree as usize % FEW][leaves])));
    }
    are_low
}

/// Sets `counts` to [`choose`] for each degree, unless their total passes 128 bits.
pub fn choose_among_many(degrees: &[i64], leaves: usize, counts: &mut Vec<u128>) -> Option<()> {
    let mut total: u128 = 0;
    for (stars, &degree) in super::zeroed(counts, degrees.len()).iter_mut().zip(degrees) {
        *stars = choose(degree as usize, leaves)?;
        total = total.checked_add(*stars)?;
    }
    Some(())
}

/// The ways to choose `leaves` among `degree` neighbours, unless that passes 128 bits.
#[inline]
pub fn choose(degree: usize, leaves: usize) -> Option<u128> {
    if let Some(row) = SMALL.get(degree) {
        return Some(row[leaves].into());
    }
    (1..=leaves as u128).try_fold(1, |ways: u128, chosen| {
        // Dividing first keeps every step below the result.
        let left = degree as u128 + 1 - chosen;
        (ways / chosen).checked_mul(left)?.checked_add(ways % chosen * left / chosen)
    })
}
