using System;
using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>Bridges between the generic collections and the non-generic interfaces.</summary>
internal static class Untyped
{
    public static IComparer<object> Typed(IComparer comparer) =>
        comparer == null ? null : Comparer<object>.Create(comparer.Compare);

    public static IEqualityComparer<object> Typed(IEqualityComparer comparer) =>
        comparer == null ? null : EqualityComparer<object>.Create(comparer.Equals, comparer.GetHashCode);

    public static bool Fits<T>(object value) => value is T || (value == null && default(T) == null);

    public static T Cast<T>(object value)
    {
        if (Fits<T>(value))
            return (T)value;
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        throw new ArgumentException(
            "The value \"" + value + "\" is not of type \"" + typeof(T) + "\" and cannot be used in this generic collection.",
            nameof(value));
    }

    public static void CopyTo(ICollection source, Array array, int index)
    {
        CheckRoom(array, index, source.Count);
        foreach (object item in source)
            array.SetValue(item, index++);
    }

    public static void CopyTo<T>(IReadOnlyCollection<T> source, T[] array, int index)
    {
        CheckRoom(array, index, source.Count);
        foreach (T item in source)
            array[index++] = item;
    }

    public static void CheckRoom(Array array, int index, int count)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        if ((uint)index > (uint)array.Length)
            throw Errors.Negative(nameof(index));
        if (array.Length - index < count)
            throw new ArgumentException(
                "Destination array is not long enough to copy all the items in the collection. Check array index and length.");
    }

    /// <summary>Tells a collection's subclass of a change, and takes the change back if the subclass throws.</summary>
    public static void CompleteOrUndo(Action complete, Action undo)
    {
        try
        {
            complete();
        }
        catch
        {
            undo();
            throw;
        }
    }

    public static void Reset<T>(ref T enumerator) where T : IEnumerator => enumerator.Reset();
}
