use itertools::Itertools;
use lsek::{
    Error, Method,
    app::{Settings, kernel_controls::kernel_controls},
    kernel::Uses,
};
use strum::VariantArray;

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

#[test]
fn a_setting_changes_a_method_s_matrix_only_if_its_description_lists_it() {
    let dataset = super::with_edge_labels(super::random_set(8, 12));
    let changes = [
        (Uses::Shapes, ("shapes", "wedge")),
        (Uses::Entropy, ("depth", "1")),
        (Uses::Scale, ("scale", "none")),
        (Uses::Context, ("context", "1")),
        (Uses::BaseKernel, ("kernel", "linear")),
        (Uses::Seed, ("seed", "2")),
        (Uses::Rounds, ("rounds", "1")),
        (Uses::EdgeLabels, ("edge-labels", "on")),
        (Uses::Parts, ("parts", "paths")),
    ];
    for (method, (setting, change)) in Method::VARIANTS.iter().cartesian_product(changes) {
        let chosen = ("method", &*method.to_string());
        let differs = super::gram(&dataset, &[chosen]) != super::gram(&dataset, &[chosen, change]);
        assert_eq!(differs, method.uses(setting), "{method} and {setting:?}");
    }
}

#[test]
fn the_page_shows_the_controls_of_the_method_and_its_base_kernel() {
    let names = |changes: &[(&str, &str)]| {
        kernel_controls(&super::common::settings(changes)).iter().map(|control| control.name).join(" ")
    };
    assert_eq!(names(&[("kernel", "poly")]), "scale kernel gamma gamma-factor degree offset context");
    assert_eq!(names(&[("method", "counts"), ("kernel", "minmax")]), "scale kernel context");
    assert_eq!(
        ["wl-oa", "gk", "sp"].map(|method| names(&[("method", method)])),
        ["context edge-labels", "seed", ""]
    );
}
