//! The one object that ties the runtime together.

use std::cell::{Cell, OnceCell, RefCell};
use std::io;
use std::path::PathBuf;

use minics_il::Assembly;
use rustc_hash::FxHashMap;

use crate::exceptions::code::CodeMap;
use crate::exceptions::trace::ExceptionFields;
use crate::heap::Heap;
use crate::heap::cards::Cards;
use crate::heap::object::Slot;
use crate::loader::Loader;
use crate::machine::memory::{self, LowSpace};
use crate::machine::thread::Thread;
use crate::{
    Code, Entry, LoadError, LoadErrorKind, LoadResult, Method, Module, Object, Primitive, Type,
};

const DEFAULT_STACK_SIZE: usize = 256 << 20;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// In bytes. Without it, the heap may take what the system has.
    pub max_heap: Option<usize>,
    /// In bytes.
    pub stack_size: Option<usize>,
    pub gc_stress: bool,
    /// The program's path, then its arguments.
    pub arguments: Vec<String>,
    /// The files of libraries, whatever their names. Others are looked for in `library_folders`.
    pub libraries: Vec<PathBuf>,
    pub library_folders: Vec<PathBuf>,
    /// The program's Portable PDB.
    pub pdb: Option<&'static [u8]>,
    /// The path and text of source files, for crash reports. Others are read from where the PDB
    /// says they were.
    pub sources: Vec<(String, String)>,
}

/// What makes code.
pub trait Backend {
    /// An address that runs the method when called: its code, or something that compiles it first.
    fn stub(&self, method: Method, entry: Entry) -> usize;
}

pub struct Runtime {
    pub(crate) settings: Settings,
    pub(crate) loader: Loader,
    pub(crate) low_space: LowSpace,
    pub(crate) thread: &'static Thread,
    pub(crate) cards: Cards,
    /// Made when the program starts, so that it can take the address space that is left.
    pub(crate) heap: OnceCell<RefCell<Heap>>,
    /// The references in statics and in objects that never move.
    pub(crate) root_slots: RefCell<Vec<Slot>>,
    /// Strings that the program has interned. Code may embed them as literals, so they stay where
    /// they are.
    pub(crate) pinned: RefCell<Vec<Object>>,
    pub(crate) interned: RefCell<FxHashMap<&'static [u16], Object>>,
    pub(crate) last_hash: Cell<u32>,
    pub(crate) is_finalizing: Cell<bool>,
    /// Whether the last allocation that failed was of an array longer than any may be.
    pub(crate) was_too_long: Cell<bool>,
    pub(crate) code: RefCell<CodeMap>,
    pub(crate) exception_fields: OnceCell<ExceptionFields>,
    /// Why the last [`crate::Helper::Resolve`] failed.
    pub(crate) load_error: RefCell<Option<LoadError>>,
    pub(crate) exit_hooks: RefCell<Vec<Box<dyn Fn()>>>,
    backend: OnceCell<&'static dyn Backend>,
}

thread_local! {
    static CURRENT: Cell<Option<&'static Runtime>> = const { Cell::new(None) };
}

impl Runtime {
    /// Makes the runtime of this thread. It is never freed.
    pub fn new(
        core: Assembly<'static>,
        program: Assembly<'static>,
        settings: Settings,
    ) -> io::Result<&'static Runtime> {
        let (core, program) = (Module::new(core, None), Module::new(program, settings.pdb));
        let libraries =
            settings.libraries.iter().map(|path| Module::read(path)).collect::<Result<_, _>>();
        let libraries = libraries.map_err(|error| io::Error::other(error.to_string()))?;
        let low_space = LowSpace::default();
        let stack_size = settings
            .stack_size
            .unwrap_or(DEFAULT_STACK_SIZE.min(memory::address_space_limit() / 4));
        let runtime = Box::leak(Box::new(Runtime {
            loader: Loader::new(core, program, libraries, settings.library_folders.clone()),
            settings,
            cards: Cards::new()?,
            thread: Thread::new(&low_space, stack_size)?,
            low_space,
            heap: OnceCell::new(),
            root_slots: RefCell::default(),
            pinned: RefCell::default(),
            interned: RefCell::default(),
            last_hash: Cell::new(0x2545_F491),
            is_finalizing: Cell::new(false),
            was_too_long: Cell::new(false),
            code: RefCell::default(),
            exception_fields: OnceCell::new(),
            load_error: RefCell::default(),
            exit_hooks: RefCell::default(),
            backend: OnceCell::new(),
        }));
        CURRENT.set(Some(runtime));
        Ok(runtime)
    }

    pub fn current() -> &'static Runtime {
        Runtime::try_current().expect("this thread has a runtime")
    }

    pub(crate) fn try_current() -> Option<&'static Runtime> {
        CURRENT.get()
    }

    /// The first backend that is set stays.
    pub fn set_backend(&self, backend: &'static dyn Backend) {
        self.backend.get_or_init(|| backend);
    }

    pub(crate) fn backend(&self) -> &'static dyn Backend {
        *self.backend.get().expect("the backend is set before any code is asked for")
    }

    pub fn program(&self) -> Module {
        self.loader.program
    }

    /// The program, and the libraries other than the class library that it can reach.
    pub fn modules(&self) -> Vec<Module> {
        self.loader.reachable_modules()
    }

    pub fn core(&self) -> Module {
        self.loader.core
    }

    pub fn entry_point(&self) -> LoadResult<Method> {
        let missing = || format!("'{}' is a library: it has no entry point.", self.program());
        let id = self.program().assembly().entry_point();
        self.program()
            .method(id.ok_or_else(|| LoadError::new(LoadErrorKind::MissingMethod, missing()))?)
    }

    pub fn primitive(&self, primitive: Primitive) -> Type {
        self.loader.primitive(primitive)
    }

    pub fn object(&self) -> Type {
        self.loader.essential(minics_il::Primitive::Object)
    }

    pub fn string(&self) -> Type {
        self.loader.essential(minics_il::Primitive::String)
    }

    pub fn core_type(&self, namespace: &str, name: &str, arguments: &[Type]) -> LoadResult<Type> {
        self.loader.core_type(namespace, name, arguments)
    }

    /// The first method of that name in a type of the class library that is not generic.
    pub fn core_method(
        &self,
        namespace: &str,
        ty: &str,
        name: &str,
        arguments: &[Type],
    ) -> LoadResult<Method> {
        self.core_type(namespace, ty, &[])?.method(name)?.instantiate(arguments)
    }

    /// The address of the thread's state; see [`crate::abi`].
    pub fn thread_address(&self) -> usize {
        std::ptr::from_ref(self.thread) as usize
    }

    pub fn card_table(&self) -> usize {
        self.cards.address()
    }

    /// Zeroed words in the low 2 GB, which code can name with 32-bit addresses. They are never
    /// freed.
    pub fn low_words(&self, count: usize) -> &'static [Cell<u64>] {
        // SAFETY: the memory is fresh, zeroed, aligned and never freed.
        unsafe {
            std::slice::from_raw_parts(
                self.low_space.allocate(8 * count.max(1)) as *const Cell<u64>,
                count,
            )
        }
    }

    /// The program's stack, given the stack pointer of code that may be running on the service
    /// stack.
    pub fn managed_words(&self, stack_pointer: usize) -> &[usize] {
        let words = self.thread.strands.stack().words_from(stack_pointer);
        if words.is_empty() { self.thread.suspended_words() } else { words }
    }

    /// Every function must be registered before it runs.
    pub fn register_code(&self, code: Code) {
        self.code.borrow_mut().insert(code);
    }

    /// Runs `work`, which must not enter managed code, where the depth of the program's recursion
    /// cannot hurt it.
    pub fn on_service_stack<R>(&self, work: impl FnOnce() -> R) -> R {
        self.thread.on_service_stack(work)
    }

    /// Adds to what runs, after output has been flushed, however the program ends.
    pub fn at_exit(&self, hook: Box<dyn Fn()>) {
        self.exit_hooks.borrow_mut().push(hook);
    }

    /// Names and values for `--stats`.
    pub fn statistics(&self) -> Vec<(&'static str, String)> {
        let mut lines = vec![
            ("dispatch resolver calls", self.loader.resolver_calls.get().to_string()),
            ("types loaded", self.loader.type_count().to_string()),
        ];
        if let Some(heap) = self.heap.get().and_then(|heap| heap.try_borrow().ok()) {
            lines.extend([
                ("bytes allocated", heap.bytes_allocated().to_string()),
                ("minor collections", heap.counters.minor_collections.to_string()),
                ("full collections", heap.counters.full_collections.to_string()),
                ("collection time", format!("{:.3} ms", heap.counters.pauses.as_secs_f64() * 1e3)),
            ]);
        }
        lines
    }
}
