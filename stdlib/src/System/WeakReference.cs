using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class WeakReference : ISerializableOnDotNet
{
    private readonly nint _cell;
    private readonly bool _trackResurrection;

    public WeakReference(object target) : this(target, false) { }

    public WeakReference(object target, bool trackResurrection)
    {
        _trackResurrection = trackResurrection;
        Throw.IfNoWeakCell();
        _cell = Heap.NewWeak(this, trackResurrection);
        Retarget(this, _cell, target);
    }

    public virtual bool IsAlive
    {
        // Inlined, it would leave the target in the caller's frame.
        [MethodImpl(MethodImplOptions.NoInlining)]
        get => Heap.GetWeak(this, _cell) != null;
    }

    public virtual bool TrackResurrection => _trackResurrection;

    public virtual object Target
    {
        get => Heap.GetWeak(this, _cell);
        set => Retarget(this, _cell, value);
    }

    /// <summary>A cell goes with its owner, which another thread may collect at any moment.</summary>
    internal static void Retarget(object owner, nint cell, object target)
    {
        if (Heap.IsClosed(cell))
            throw new InvalidOperationException("Handle is not initialized.");
        Heap.SetWeak(cell, target);
        Heap.KeepAlive(owner);
    }
}
