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

    /// <summary>Like a cast, this takes an enum for its underlying type.</summary>
    public static T Cast<T>(object value, string name = "value")
    {
        if (value == null && default(T) != null)
            Throw.Null(name);
        try
        {
            return (T)value;
        }
        catch (InvalidCastException)
        {
            throw WrongType<T>(value, name);
        }
    }

    /// <summary>Cast, for the collections that take only the very type.</summary>
    public static T Exactly<T>(object value, string name) =>
        value == null || value is T ? Cast<T>(value, name) : throw WrongType<T>(value, name);

    public static Exception WrongType<T>(object value, string name) =>
        new ArgumentException(
            $"The value \"{value}\" is not of type \"{typeof(T)}\" and cannot be used in this generic collection.",
            name);

    public static T Compared<T>(object value) =>
        value is T typed
            ? typed
            : throw new ArgumentException("Type of argument is not compatible with the generic comparer.");

    public static object Key(object key) => key ?? throw new ArgumentNullException(nameof(key));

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
