//! The samples as the site's build packs them.

use lsek::{
    app::{
        Settings,
        sample::{pack, unpack},
    },
    base::packed::encode,
    read::{Data, File, read},
};

fn data(name: &str, bytes: Vec<u8>) -> Data {
    read(vec![File { name: name.into(), bytes }], &Settings::default().read_options()).unwrap()
}

#[test]
fn a_packed_sample_comes_back_bit_for_bit() {
    for name in ["MUTAG.zip", "Cuneiform.zip", "esol.csv", "nyse23.csv"] {
        let sample = data(name, std::fs::read(format!("www/samples/{name}")).unwrap());
        assert!(encode(&unpack(&pack(sample.clone()).unwrap()).unwrap()) == encode(&sample), "{name}");
    }
}

#[test]
fn prices_that_would_be_rounded_are_refused() {
    let prices =
        data("a.csv", "date,A,B\n2020-01-02,10,20\n2020-01-03,10.123456,21\n2020-01-06,11,22\n".into());
    assert!(pack(prices).unwrap_err().to_string().contains("10.123456"));
}
