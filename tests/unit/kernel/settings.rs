use itertools::Itertools;
use lsek::{Error, settings::Settings};

#[test]
fn defaults_read_back_as_themselves() {
    let specs = Settings::specs();
    assert!(specs.iter().map(|spec| spec.name).all_unique());
    assert_eq!(
        Settings::with(specs.iter().map(|spec| (spec.name, &*spec.default))).unwrap(),
        Settings::default()
    );
}

#[test]
fn values_out_of_range_are_refused_with_what_is_allowed() {
    for (name, text) in [
        ("beta", "NaN"),
        ("beta", "inf"),
        ("dr", "0"),
        ("degree", "2.5"),
        ("shapes", "wedge,hexagon"),
        ("shapes", ""),
    ] {
        assert!(matches!(Settings::with([(name, text)]), Err(Error::Setting { .. })), "{name}={text}");
    }
    let refusal = Settings::with([("scale", "log")]).unwrap_err().to_string();
    assert_eq!(refusal, "scale cannot be \"log\": it must be one of asinh, none");
}

#[test]
fn a_list_has_one_spelling() {
    let texts = Settings::with([("shapes", "Cycle6, wedge,cycle6")]).unwrap().texts();
    assert!(texts.contains(&("shapes", "wedge,cycle6".into())));
}
