/// The most leaves that a star may have.
const LEAVES: usize = 8;

/// Pascal's triangle for the degrees that most nodes have.
const SMALL: [[u32; LEAVES + 1]; 32] = {
    let mut rows = [[0; LEAVES + 1]; 32];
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

/// The ways to choose `leaves` among `degree` neighbours, unless that passes 128 bits.
#[inline]
pub fn choose(degree: usize, leaves: usize) -> Option<u128> {
    match SMALL.get(degree) {
        Some(row) => Some(row[leaves].into()),
        None => choose_among_many(degree as u128, leaves as u128),
    }
}

fn choose_among_many(degree: u128, leaves: u128) -> Option<u128> {
    (1..=leaves).try_fold(1, |ways: u128, chosen| {
        // Dividing first keeps every step below the result.
        let left = degree + 1 - chosen;
        (ways / chosen).checked_mul(left)?.checked_add(ways % chosen * left / chosen)
    })
}
