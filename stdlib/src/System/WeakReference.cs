using Minics;

namespace System;

public class WeakReference
{
    private readonly nint _cell;
    private readonly bool _trackResurrection;

    public WeakReference(object target) : this(target, false) { }

    public WeakReference(object target, bool trackResurrection)
    {
        _trackResurrection = trackResurrection;
        _cell = Heap.NewWeak(this, trackResurrection);
        Heap.SetWeak(_cell, target);
    }

    public virtual bool IsAlive => Target != null;

    public virtual bool TrackResurrection => _trackResurrection;

    public virtual object Target
    {
        get => Heap.GetWeak(_cell);
        set => Heap.SetWeak(_cell, value);
    }
}
