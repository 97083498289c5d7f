using System.Collections;
using System.Collections.Generic;

namespace Minics;

/// <summary>Gives the pairs of a dictionary as entries. There is none before the first or after the last.</summary>
internal class EntryEnumerator<TKey, TValue>(IEnumerator<KeyValuePair<TKey, TValue>> pairs) : IDictionaryEnumerator
{
    private bool _hasCurrent;

    public object Key => Pair.Key;
    public object Value => Pair.Value;
    public DictionaryEntry Entry => new DictionaryEntry(Key, Value);
    public object Current => Entry;

    private KeyValuePair<TKey, TValue> Pair => _hasCurrent ? pairs.Current : throw Errors.NoCurrent();

    public bool MoveNext() => _hasCurrent = pairs.MoveNext();

    public void Reset()
    {
        pairs.Reset();
        _hasCurrent = false;
    }
}
