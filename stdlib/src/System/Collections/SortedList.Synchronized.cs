namespace System.Collections;

public partial class SortedList
{
    /// <summary>Passes each call on, while it holds the lock of the collection's root.</summary>
    private sealed class SyncSortedList(SortedList list) : SortedList
    {
        private readonly object _root = list.SyncRoot;

        public override bool IsSynchronized => true;

        public override object SyncRoot => _root;

        public override int Count
        {
            get
            {
                lock (_root)
                    return list.Count;
            }
        }

        public override int Capacity
        {
            get
            {
                lock (_root)
                    return list.Capacity;
            }
            set
            {
                lock (_root)
                    list.Capacity = value;
            }
        }

        public override ICollection Keys
        {
            get
            {
                lock (_root)
                    return list.Keys;
            }
        }

        public override ICollection Values
        {
            get
            {
                lock (_root)
                    return list.Values;
            }
        }

        public override bool IsFixedSize => list.IsFixedSize;

        public override bool IsReadOnly => list.IsReadOnly;

        public override object this[object key]
        {
            get
            {
                lock (_root)
                    return list[key];
            }
            set
            {
                lock (_root)
                    list[key] = value;
            }
        }

        public override void Add(object key, object value)
        {
            lock (_root)
                list.Add(key, value);
        }

        public override bool Contains(object key)
        {
            lock (_root)
                return list.Contains(key);
        }

        public override bool ContainsKey(object key)
        {
            lock (_root)
                return list.ContainsKey(key);
        }

        public override bool ContainsValue(object value)
        {
            lock (_root)
                return list.ContainsValue(value);
        }

        public override int IndexOfKey(object key)
        {
            lock (_root)
                return list.IndexOfKey(key);
        }

        public override int IndexOfValue(object value)
        {
            lock (_root)
                return list.IndexOfValue(value);
        }

        public override object GetKey(int index)
        {
            lock (_root)
                return list.GetKey(index);
        }

        public override object GetByIndex(int index)
        {
            lock (_root)
                return list.GetByIndex(index);
        }

        public override IList GetKeyList()
        {
            lock (_root)
                return list.GetKeyList();
        }

        public override IList GetValueList()
        {
            lock (_root)
                return list.GetValueList();
        }

        public override void TrimToSize()
        {
            lock (_root)
                list.TrimToSize();
        }

        public override void SetByIndex(int index, object value)
        {
            lock (_root)
                list.SetByIndex(index, value);
        }

        public override void Remove(object key)
        {
            lock (_root)
                list.Remove(key);
        }

        public override void RemoveAt(int index)
        {
            lock (_root)
                list.RemoveAt(index);
        }

        public override void Clear()
        {
            lock (_root)
                list.Clear();
        }

        public override object Clone()
        {
            lock (_root)
                return list.Clone();
        }

        public override void CopyTo(Array array, int arrayIndex)
        {
            lock (_root)
                list.CopyTo(array, arrayIndex);
        }

        public override IDictionaryEnumerator GetEnumerator()
        {
            lock (_root)
                return list.GetEnumerator();
        }
    }
}
