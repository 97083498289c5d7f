//! The type loader: from metadata to types, methods and fields, each specialised for its type
//! arguments.
//!
//! Everything is made when first asked for, exists once, and lasts as long as the process, so a
//! handle is a pointer and handles compare by address.

/// Declares a `Copy` handle to leaked data.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident($data:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub struct $name(pub(super) &'static $data);

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self.0, other.0)
            }
        }

        impl Eq for $name {}

        impl std::hash::Hash for $name {
            fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
                std::ptr::hash(self.0, state);
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    };
}

mod addresses;
pub mod casts;
mod constraints;
pub mod error;
mod expansion;
pub mod field;
mod hierarchy;
mod layout;
mod members;
pub mod method;
pub mod module;
mod names;
mod overrides;
pub mod primitive;
mod supertypes;
pub mod tokens;
pub mod ty;
pub mod vtable;

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;

use minics_il::FieldId;
use rustc_hash::FxHashMap;

use self::error::{LoadError, LoadErrorKind, LoadResult};
use self::hierarchy::Hierarchy;
use self::method::MethodKey;
use self::primitive::Primitive;
use self::ty::TypeKey;
use crate::{Field, Method, Module, Runtime, Type};

pub struct Loader {
    pub core: Module,
    pub program: Module,
    /// What each name of an assembly has been found to mean.
    libraries: RefCell<Vec<(&'static str, Module)>>,
    library_folders: Vec<PathBuf>,
    types: RefCell<FxHashMap<TypeKey, Type>>,
    methods: RefCell<FxHashMap<MethodKey, Method>>,
    fields: RefCell<FxHashMap<(Type, FieldId), Field>>,
    /// The types that signatures name with one byte, by that byte.
    built_in: [OnceCell<Type>; 32],
    hierarchy: OnceCell<Hierarchy>,
    next_selector: Cell<u32>,
    pub resolver_calls: Cell<usize>,
}

fn loader() -> &'static Loader {
    &Runtime::current().loader
}

/// Whether the class library may stand for an assembly of this name.
fn may_be_framework(name: &str) -> bool {
    const PREFIXES: [&str; 3] = ["System.", "Microsoft.VisualBasic", "Microsoft.Win32."];
    matches!(name, "System" | "mscorlib" | "netstandard" | "Microsoft.CSharp" | "WindowsBase")
        || PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

fn leak<T>(value: T) -> &'static T {
    Box::leak(Box::new(value))
}

impl Loader {
    pub fn new(
        core: Module,
        program: Module,
        libraries: Vec<Module>,
        folders: Vec<PathBuf>,
    ) -> Loader {
        let is_usable =
            |library: &Module| !may_be_framework(library.name()) || library.stands_apart_from(core);
        let named =
            libraries.into_iter().filter(is_usable).map(|library| (library.name(), library));
        Loader {
            core,
            program,
            libraries: RefCell::new(named.collect()),
            library_folders: folders,
            types: RefCell::default(),
            methods: RefCell::default(),
            fields: RefCell::default(),
            built_in: Default::default(),
            hierarchy: OnceCell::new(),
            next_selector: Cell::new(0),
            resolver_calls: Cell::new(0),
        }
    }

    pub fn core_type(&self, namespace: &str, name: &str, arguments: &[Type]) -> LoadResult<Type> {
        let id = self.core.assembly().find_type(namespace, name);
        let missing = || LoadError::missing_type(&format!("{namespace}.{name}"), self.core);
        Type::named(self.core, id.ok_or_else(missing)?, arguments)
    }

    pub fn built_in(&self, primitive: minics_il::Primitive) -> LoadResult<Type> {
        let cell = &self.built_in[primitive as usize];
        if let Some(&ty) = cell.get() {
            return Ok(ty);
        }
        let ty = self.core_type("System", primitive.name(), &[])?;
        Ok(*cell.get_or_init(|| ty))
    }

    /// A type that the class library cannot lack.
    pub fn essential(&self, primitive: minics_il::Primitive) -> Type {
        self.built_in(primitive).expect("the class library defines every primitive type")
    }

    pub fn primitive(&self, primitive: Primitive) -> Type {
        self.essential(primitive.in_metadata())
    }

    pub fn type_count(&self) -> usize {
        self.types.borrow().len()
    }

    /// The program, then every library that it can reach and that can be loaded, but for the class
    /// library.
    pub fn reachable_modules(&self) -> Vec<Module> {
        let mut modules = vec![self.program];
        let mut next = 0;
        while let Some(&module) = modules.get(next) {
            next += 1;
            for id in module.assembly().ids() {
                let referenced = self.assembly_named(module.assembly().assembly_ref(id).name).ok();
                modules.extend(
                    referenced.filter(|module| !module.is_core() && !modules.contains(module)),
                );
            }
        }
        modules
    }

    /// The module for an assembly reference. Versions and keys are ignored.
    fn assembly_named(&self, name: &'static str) -> LoadResult<Module> {
        if let Some(&(_, module)) =
            self.libraries.borrow().iter().find(|known| known.0.eq_ignore_ascii_case(name))
        {
            return Ok(module);
        }
        let module = if self.program.name().eq_ignore_ascii_case(name) && !may_be_framework(name) {
            self.program
        } else if may_be_framework(name) {
            let beside = self.find_in_folders(name).ok().flatten();
            beside.filter(|module| module.stands_apart_from(self.core)).unwrap_or(self.core)
        } else {
            let message = || {
                format!(
                    "Could not load file or assembly '{name}'. The system cannot find the file specified."
                )
            };
            self.find_in_folders(name)?
                .ok_or_else(|| LoadError::new(LoadErrorKind::MissingAssembly, message()))?
        };
        self.libraries.borrow_mut().push((name, module));
        Ok(module)
    }

    fn find_in_folders(&self, name: &str) -> LoadResult<Option<Module>> {
        let mut paths =
            self.library_folders.iter().map(|folder| folder.join(format!("{name}.dll")));
        let Some(path) = paths.find(|path| path.is_file()) else { return Ok(None) };
        Ok(Some(Module::read(&path)?).filter(|module| module.name().eq_ignore_ascii_case(name)))
    }

    /// The next index into every type's table.
    fn new_selector(&self) -> u32 {
        self.next_selector.replace(self.next_selector.get() + 1)
    }
}
