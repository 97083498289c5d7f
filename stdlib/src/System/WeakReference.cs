using System.Runtime.CompilerServices;
using Minics;

namespace System;

public class WeakReference : ISerializableOnDotNet
{
    /// <summary>It is zero in an object whose constructor never ran, which a subclass's finaliser can see.</summary>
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
        get => _cell != 0 && Heap.GetWeak(this, _cell) != null;
    }

    public virtual bool TrackResurrection => _trackResurrection;

    public virtual object Target
    {
        get => _cell == 0 ? null : Heap.GetWeak(this, _cell);
        set => Retarget(this, _cell, value);
    }

    /// <summary>A cell goes with its owner, which another thread may collect at any moment.</summary>
    internal static void Retarget(object owner, nint cell, object target)
    {
        if (cell == 0 || Heap.IsClosed(cell))
            throw new InvalidOperationException("Handle is not initialized.");
        Heap.SetWeak(cell, target);
        Heap.KeepAlive(owner);
    }
}
