//! Names for the addresses that compiled code embeds, for listings.

use crate::{Helper, Implementation, Runtime, abi};

const LONGEST_LITERAL: usize = 40;

impl Runtime {
    /// Every address that the runtime has handed out, with what it stands for.
    pub fn address_names(&self) -> Vec<(usize, String)> {
        let thread = self.thread_address();
        let mut names = vec![
            (thread + abi::ALLOCATION_CURSOR as usize, "the thread's allocation cursor".into()),
            (thread + abi::ALLOCATION_LIMIT as usize, "the thread's allocation limit".into()),
            (thread + abi::RESULT as usize, "the helper's answer".into()),
            (self.card_table(), "the card table".into()),
        ];
        names.extend(Helper::ALL.map(|helper| (helper.address(), format!("runtime: {helper:?}"))));

        let types: Vec<_> = self.loader.types.borrow().values().copied().collect();
        for ty in types {
            if ty.0.vtable.get().is_some() {
                names.push((ty.vtable() as usize, format!("the vtable of {ty}")));
                names.push((ty.initialization_address(), format!("whether {ty} is initialised")));
            }
            names.extend(
                ty.0.type_object.get().map(|object| (object.address(), format!("typeof({ty})"))),
            );
        }
        let fields: Vec<_> = self.loader.fields.borrow().values().copied().collect();
        names.extend(
            fields
                .into_iter()
                .filter_map(|field| Some((*field.0.address.get()?, field.to_string()))),
        );
        let methods: Vec<_> = self.loader.methods.borrow().values().copied().collect();
        for method in methods {
            names.push((method.handle(), format!("the handle of {method}")));
            let native =
                (method.implementation() == Implementation::Internal).then(|| method.native());
            names.extend(native.flatten().map(|address| (address, format!("native: {method}"))));
        }
        names.extend(self.interned.borrow().iter().map(|(units, string)| {
            let shown = String::from_utf16_lossy(&units[..units.len().min(LONGEST_LITERAL)]);
            (
                string.address(),
                format!("{shown:?}{}", if units.len() > LONGEST_LITERAL { "..." } else { "" }),
            )
        }));
        names
    }
}
