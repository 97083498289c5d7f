namespace System.Collections;

public struct DictionaryEntry
{
    public DictionaryEntry(object key, object value)
    {
        Key = key;
        Value = value;
    }

    public object Key { get; set; }

    public object Value { get; set; }

    public void Deconstruct(out object key, out object value)
    {
        key = Key;
        value = Value;
    }

    public override string ToString() => "[" + Key + ", " + Value + "]";
}
