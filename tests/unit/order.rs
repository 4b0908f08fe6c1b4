use itertools::Itertools;
use lsek::base::Ordered;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn ordering_agrees_with_the_standard_stable_sort() {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    for count in 0..80 {
        let items = (0..count).map(|index| (rng.random_range(0..9), index.to_string())).collect_vec();
        let ours = items.iter().cloned().ordered_by_key(|item| item.0).collect_vec();
        assert_eq!(ours, items.into_iter().sorted_by_key(|item| item.0).collect_vec());
    }
}
