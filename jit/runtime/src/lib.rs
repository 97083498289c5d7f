//! The runtime of minics: type loader, heap, unwinder and natives.
