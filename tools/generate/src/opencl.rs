//! `include/halfrt_cl.h`.

const SUFFIXES: [(&str, &str); 5] = [
    ("", "NEAREST_EVEN"),
    ("_rte", "NEAREST_EVEN"),
    ("_rtz", "TOWARD_ZERO"),
    ("_rtp", "UP"),
    ("_rtn", "DOWN"),
];

fn family(aligned: &str, width: u32) -> String {
    let step = if (aligned, width) == ("a", 3) { 4 } else { width };
    let (n, loaded) = match width {
        1 => (String::new(), "float".to_owned()),
        _ => (width.to_string(), format!("halfrt_float{width}")),
    };
    let store = |(suffix, mode)| {
        format!(
            "#define vstore{aligned}_half{n}{suffix}(data, offset, p) HALFRT_CL_VSTORE({width}, {step}, {mode}, data, offset, p)\n"
        )
    };
    format!("HALFRT_CL_VLOAD(vload{aligned}_half{n}, {loaded}, {width}, {step})\n")
        + &SUFFIXES.map(store).concat()
}

pub fn render() -> String {
    let families = ["", "a"].map(|aligned| [1, 2, 3, 4, 8, 16].map(|width| family(aligned, width)));
    include_str!("halfrt_cl.h.in").replace("@FAMILIES@", &families.as_flattened().join("\n"))
}
