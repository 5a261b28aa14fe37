//! The flash that each text function takes on a Cortex-M0.

use halfrt_abi::Abi;
use halfrt_test_kit::{command::scratch, firmware, library, testbed::Testbed};

const MOST_FLASH: u64 = 2048;

/// Prints the table, and says whether halfrt met its goal.
pub fn report() -> bool {
    let (testbed, folder) = (Testbed::find("thumbv6m-none-eabi"), scratch("bench-firmware/text"));
    let archive = library::archive_for(testbed.triple, Abi::Auto);
    println!("\n| Cortex-M0 | Flash, goal {MOST_FLASH} |\n|---|--:|");
    let is_met = |function| {
        let name = format!("halfrt_{function}");
        let flash =
            firmware::footprint(&firmware::link_only(testbed, &[&archive], &[&name], &folder))
                .flash;
        println!("| `{name}` | {flash}{} |", if flash <= MOST_FLASH { "" } else { " MISSED" });
        flash <= MOST_FLASH
    };
    ["f16_to_text", "bf16_to_text", "f16_from_text", "bf16_from_text"].map(is_met) == [true; 4]
}
