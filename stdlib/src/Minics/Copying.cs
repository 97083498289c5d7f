using System;
using System.Collections;
using System.Collections.Generic;
using Minics.Linq;

namespace Minics;

/// <summary>The `CopyTo` of collections that are not stored in one array.</summary>
internal static class Copying
{
    public static void ToArray<T>(IEnumerable<T> source, int count, T[] array, int index, CopyChecks checks)
    {
        CheckRoom(array, index, count, checks);
        Store(source, count, array, index);
    }

    /// <summary>Copies at most so many items.</summary>
    public static void Store<T>(IEnumerable<T> source, int count, T[] array, int index)
    {
        var sink = new Sinks.Storing<T>(array, index, count);
        if (count > 0)
            Push.Into(source, ref sink);
    }

    /// <summary>A dictionary gives its pairs, but entries to an array of them. An immutable one always does.</summary>
    public static void ToAnyArray<T>(ICollection source, Array array, int index, CopyChecks checks)
    {
        CheckRoom(array, index, source.Count, checks);
        bool wantsEntries = source is IDictionary && ((checks & CopyChecks.RoomIsRange) != 0
            || (array is DictionaryEntry[] && (checks & CopyChecks.NoEntries) == 0));
        bool checksType = (checks & CopyChecks.TypeIsCast) == 0 && !wantsEntries;
        if (checksType && array is not (T[] or object[]))
            throw WrongArrayType(checks);
        IEnumerator items = wantsEntries ? ((IDictionary)source).GetEnumerator() : source.GetEnumerator();
        while (items.MoveNext())
        {
            object item = items.Current;
            if (checksType && item != null && !array.GetType().GetElementType().IsInstanceOfType(item))
                throw WrongArrayType(checks);
            array.SetValue(item, index++);
        }
    }

    /// <summary>
    /// For a wrapper of a list, which refuses an array of an unrelated type even if it has no elements.
    /// </summary>
    public static void ToRelatedArray<T>(ICollection source, Array array, int index)
    {
        ToAnyArray<T>(source, array, index, CopyChecks.PastEndLacksRoom);
        Type element = array.GetType().GetElementType();
        if (!element.IsAssignableFrom(typeof(T)) && !typeof(T).IsAssignableFrom(element))
            throw WrongArrayType(CopyChecks.None);
    }

    /// <summary>
    /// For a collection that is the start of an array. The checks that it leaves are those of Array.Copy.
    /// </summary>
    public static void VectorToAnyArray(Array source, int count, Array array, int index, CopyChecks checks)
    {
        if (array != null && array.Rank != 1)
            throw Errors.NotVector(ArrayName(checks & CopyChecks.RankNamesArray));
        try
        {
            Array.Copy(source, 0, array, index, count);
        }
        catch (ArrayTypeMismatchException)
        {
            throw WrongArrayType(checks);
        }
    }

    public static void CheckRoom(Array array, int index, int count, CopyChecks checks)
    {
        ArgumentNullException.ThrowIfNull(array, nameof(array));
        if (array.Rank != 1 && (checks & CopyChecks.AnyRank) == 0)
            throw Errors.NotVector(ArrayName(checks & CopyChecks.RankNamesArray));
        string indexName = (checks & CopyChecks.ArrayIndex) != 0 ? "arrayIndex" : nameof(index);
        bool lacksRoom = index >= 0 && array.Length - index < count;
        if ((checks & CopyChecks.RoomIsRange) != 0 && (index < 0 || lacksRoom))
            Throw.OutOfRange(indexName);
        if (index < 0 || (index > array.Length && (checks & CopyChecks.PastEndLacksRoom) == 0))
            throw Errors.Negative(indexName);
        if (lacksRoom)
            throw Errors.NoRoom(ArrayName(checks & CopyChecks.RoomNamesArray));
    }

    public static Exception WrongArrayType(CopyChecks checks) =>
        new ArgumentException(
            "Target array type is not compatible with the type of items in the collection.",
            ArrayName(checks & CopyChecks.TypeNamesArray));

    private static string ArrayName(CopyChecks isNamed) => isNamed == 0 ? null : "array";
}
