namespace System.Collections;

public partial class Hashtable
{
    /// <summary>Passes each call on, while it holds the lock of the collection's root.</summary>
    private sealed class SyncHashtable(Hashtable table) : Hashtable
    {
        private readonly object _root = table.SyncRoot;

        public override bool IsSynchronized => true;

        public override object SyncRoot => _root;

        public override int Count
        {
            get
            {
                lock (_root)
                    return table.Count;
            }
        }

        public override ICollection Keys
        {
            get
            {
                lock (_root)
                    return table.Keys;
            }
        }

        public override ICollection Values
        {
            get
            {
                lock (_root)
                    return table.Values;
            }
        }

        public override bool IsReadOnly => table.IsReadOnly;

        public override bool IsFixedSize => table.IsFixedSize;

        public override object this[object key]
        {
            get
            {
                lock (_root)
                    return table[key];
            }
            set
            {
                lock (_root)
                    table[key] = value;
            }
        }

        public override void Add(object key, object value)
        {
            lock (_root)
                table.Add(key, value);
        }

        public override bool Contains(object key)
        {
            lock (_root)
                return table.Contains(key);
        }

        public override bool ContainsKey(object key)
        {
            lock (_root)
                return table.ContainsKey(key);
        }

        public override bool ContainsValue(object value)
        {
            lock (_root)
                return table.ContainsValue(value);
        }

        public override void Remove(object key)
        {
            lock (_root)
                table.Remove(key);
        }

        public override void Clear()
        {
            lock (_root)
                table.Clear();
        }

        public override object Clone()
        {
            lock (_root)
                return Synchronized((Hashtable)table.Clone());
        }

        public override void CopyTo(Array array, int arrayIndex)
        {
            lock (_root)
                table.CopyTo(array, arrayIndex);
        }

        public override IDictionaryEnumerator GetEnumerator()
        {
            lock (_root)
                return table.GetEnumerator();
        }
    }
}
