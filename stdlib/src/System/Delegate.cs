using Minics;

namespace System;

/// <summary>
/// The JIT supplies each delegate type's constructor, and an Invoke that calls `_callCode` on `_callTarget`.
/// </summary>
public abstract class Delegate : ICloneable, ISerializableOnDotNet
{
    /// <summary>The receiver, or null for a static method.</summary>
    internal object _target;

    /// <summary>The method's code. Two delegates for one method hold the same value.</summary>
    internal nint _code;

    /// <summary>The rest of the invocation list, which runs first.</summary>
    internal Delegate _previous;

    /// <summary>`_target` and `_code`, or for a chain this delegate and the code that runs the whole list.</summary>
    internal object _callTarget;

    internal nint _callCode;

    public object Target => _target;

    public bool HasSingleTarget => (object)_previous == null;

    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if ((object)a == null)
            return b;
        if ((object)b == null)
            return a;
        RequireSameType(a, b);
        return b.After(Combine(a, b._previous));
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate Combine(params ReadOnlySpan<Delegate> delegates)
    {
        Delegate result = null;
        foreach (Delegate next in delegates)
            result = Combine(result, next);
        return result;
    }

    public static Delegate Remove(Delegate source, Delegate value)
    {
        if ((object)source == null || (object)value == null)
            return source;
        RequireSameType(source, value);
        if (source.EndsWith(value, out Delegate rest))
            return rest;
        rest = Remove(source._previous, value);
        return (object)rest == (object)source._previous ? source : source.After(rest);
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        Delegate shorter = Remove(source, value);
        return (object)shorter == (object)source ? source : RemoveAll(shorter, value);
    }

    public virtual Delegate[] GetInvocationList()
    {
        int count = 0;
        for (Delegate link = this; (object)link != null; link = link._previous)
            count++;
        var list = new Delegate[count];
        for (Delegate link = this; (object)link != null; link = link._previous)
            list[--count] = link.HasSingleTarget ? link : link.After(null);
        return list;
    }

    public virtual object Clone() => MemberwiseClone();

    public override bool Equals(object obj) =>
        obj != null && Intrinsics.TypeOf(obj) == Intrinsics.TypeOf(this) && EndsWith((Delegate)obj, out Delegate rest)
            && (object)rest == null;

    public override int GetHashCode() => _code.GetHashCode() + (_target == null ? 0 : Heap.IdentityHash(_target));

    internal Delegate() { }

    private static void RequireSameType(Delegate a, Delegate b)
    {
        if (Intrinsics.TypeOf(a) != Intrinsics.TypeOf(b))
            throw new ArgumentException("Delegates must be of the same type.");
    }

    private Delegate After(Delegate previous)
    {
        var copy = (Delegate)MemberwiseClone();
        copy._previous = previous;
        copy._callTarget = (object)previous == null ? _target : copy;
        copy._callCode = (object)previous == null ? _code : Intrinsics.ChainCode(this);
        return copy;
    }

    private bool EndsWith(Delegate suffix, out Delegate rest)
    {
        for (rest = this; (object)suffix != null; suffix = suffix._previous)
        {
            if ((object)rest == null || rest._target != suffix._target || rest._code != suffix._code)
                return false;
            rest = rest._previous;
        }
        return true;
    }
}
