using System.Collections.Generic;
using Minics;

namespace System.Collections.Specialized;

/// <summary>Keeps a list of strings under each name.</summary>
public class NameValueCollection : NameObjectCollectionBase
{
    public NameValueCollection() { }

    public NameValueCollection(int capacity) : base(capacity) { }

    public NameValueCollection(IEqualityComparer equalityComparer) : base(equalityComparer) { }

    public NameValueCollection(int capacity, IEqualityComparer equalityComparer) : base(capacity, equalityComparer) { }

    public NameValueCollection(NameValueCollection col) : base(col?.Comparer) => Add(col);

    public NameValueCollection(int capacity, NameValueCollection col) : base(capacity, col?.Comparer) =>
        Add(col ?? throw new ArgumentNullException(nameof(col)));

    public virtual string[] AllKeys => BaseGetAllKeys();

    public string this[int index] => Get(index);

    public string this[string name]
    {
        get => Get(name);
        set => Set(name, value);
    }

    public bool HasKeys() => BaseHasKeys();

    public virtual string Get(int index) => Joined(Listed(BaseGet(index)));

    public virtual string Get(string name) => Joined(Listed(BaseGet(name)));

    public virtual string[] GetValues(int index) => Listed(BaseGet(index));

    public virtual string[] GetValues(string name) => Listed(BaseGet(name));

    public virtual string GetKey(int index) => BaseGetKey(index);

    public virtual void Add(string name, string value)
    {
        ThrowIfReadOnly();
        if (BaseGet(name) is not List<string> values)
            BaseAdd(name, values = []);
        if (value != null)
            values.Add(value);
    }

    public void Add(NameValueCollection c)
    {
        ArgumentNullException.ThrowIfNull(c, nameof(c));
        for (int i = 0, count = c.Count; i < count; i++)
        {
            foreach (string value in c.GetValues(i) ?? [null])
                Add(c.GetKey(i), value);
        }
    }

    public virtual void Set(string name, string value) => BaseSet(name, new List<string> { value });

    public virtual void Remove(string name) => BaseRemove(name);

    public virtual void Clear() => BaseClear();

    public void CopyTo(Array dest, int index)
    {
        ArgumentNullException.ThrowIfNull(dest, nameof(dest));
        if (dest.Rank != 1)
            throw Errors.NotVector(nameof(dest));
        Copying.CheckRoom(dest, index, Count, CopyChecks.Untyped);
        for (int i = 0; i < Count; i++)
            dest.SetValue(Get(i), index + i);
    }

    private static string[] Listed(object values) => values is List<string> { Count: > 0 } list ? list.ToArray() : null;

    private static string Joined(string[] values) =>
        values == null ? null : values.Length == 1 ? values[0] : string.Join(',', values);
}
