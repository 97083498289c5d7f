using System.Runtime.CompilerServices;
using Minics;

namespace System;

public sealed class WeakReference<T> : ISerializableOnDotNet where T : class
{
    private readonly nint _cell;

    public WeakReference(T target) : this(target, false) { }

    public WeakReference(T target, bool trackResurrection)
    {
        Throw.IfNoWeakCell();
        _cell = Heap.NewWeak(this, trackResurrection);
        SetTarget(target);
    }

    public void SetTarget(T target) => WeakReference.Retarget(this, _cell, target);

    public bool TryGetTarget(out T target) => (target = Unsafe.As<T>(Heap.GetWeak(this, _cell))) != null;
}
