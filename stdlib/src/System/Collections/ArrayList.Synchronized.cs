namespace System.Collections;

public partial class ArrayList
{
    /// <summary>Passes each call on, while it holds the lock of the collection's root.</summary>
    private sealed class SyncArrayList(ArrayList list) : ArrayList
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

        public override bool IsFixedSize => list.IsFixedSize;

        public override bool IsReadOnly => list.IsReadOnly;

        public override object this[int index]
        {
            get
            {
                lock (_root)
                    return list[index];
            }
            set
            {
                lock (_root)
                    list[index] = value;
            }
        }

        public override int Add(object value)
        {
            lock (_root)
                return list.Add(value);
        }

        public override void AddRange(ICollection c)
        {
            lock (_root)
                list.AddRange(c);
        }

        public override void Insert(int index, object value)
        {
            lock (_root)
                list.Insert(index, value);
        }

        public override void InsertRange(int index, ICollection c)
        {
            lock (_root)
                list.InsertRange(index, c);
        }

        public override void SetRange(int index, ICollection c)
        {
            lock (_root)
                list.SetRange(index, c);
        }

        public override void Remove(object obj)
        {
            lock (_root)
                list.Remove(obj);
        }

        public override void RemoveAt(int index)
        {
            lock (_root)
                list.RemoveAt(index);
        }

        public override void RemoveRange(int index, int count)
        {
            lock (_root)
                list.RemoveRange(index, count);
        }

        public override void Clear()
        {
            lock (_root)
                list.Clear();
        }

        public override bool Contains(object item)
        {
            lock (_root)
                return list.Contains(item);
        }

        public override int IndexOf(object value)
        {
            lock (_root)
                return list.IndexOf(value);
        }

        public override int IndexOf(object value, int startIndex)
        {
            lock (_root)
                return list.IndexOf(value, startIndex);
        }

        public override int IndexOf(object value, int startIndex, int count)
        {
            lock (_root)
                return list.IndexOf(value, startIndex, count);
        }

        public override int LastIndexOf(object value)
        {
            lock (_root)
                return list.LastIndexOf(value);
        }

        public override int LastIndexOf(object value, int startIndex)
        {
            lock (_root)
                return list.LastIndexOf(value, startIndex);
        }

        public override int LastIndexOf(object value, int startIndex, int count)
        {
            lock (_root)
                return list.LastIndexOf(value, startIndex, count);
        }

        public override int BinarySearch(object value)
        {
            lock (_root)
                return list.BinarySearch(value);
        }

        public override int BinarySearch(object value, IComparer comparer)
        {
            lock (_root)
                return list.BinarySearch(value, comparer);
        }

        public override int BinarySearch(int index, int count, object value, IComparer comparer)
        {
            lock (_root)
                return list.BinarySearch(index, count, value, comparer);
        }

        public override void Reverse()
        {
            lock (_root)
                list.Reverse();
        }

        public override void Reverse(int index, int count)
        {
            lock (_root)
                list.Reverse(index, count);
        }

        public override void Sort()
        {
            lock (_root)
                list.Sort();
        }

        public override void Sort(IComparer comparer)
        {
            lock (_root)
                list.Sort(comparer);
        }

        public override void Sort(int index, int count, IComparer comparer)
        {
            lock (_root)
                list.Sort(index, count, comparer);
        }

        public override void CopyTo(Array array)
        {
            lock (_root)
                list.CopyTo(array);
        }

        public override void CopyTo(Array array, int arrayIndex)
        {
            lock (_root)
                list.CopyTo(array, arrayIndex);
        }

        public override void CopyTo(int index, Array array, int arrayIndex, int count)
        {
            lock (_root)
                list.CopyTo(index, array, arrayIndex, count);
        }

        public override object[] ToArray()
        {
            lock (_root)
                return list.ToArray();
        }

        public override Array ToArray(Type type)
        {
            lock (_root)
                return list.ToArray(type);
        }

        public override void TrimToSize()
        {
            lock (_root)
                list.TrimToSize();
        }

        public override object Clone()
        {
            lock (_root)
                return Synchronized((ArrayList)list.Clone());
        }

        public override IEnumerator GetEnumerator()
        {
            lock (_root)
                return list.GetEnumerator();
        }

        public override IEnumerator GetEnumerator(int index, int count)
        {
            lock (_root)
                return list.GetEnumerator(index, count);
        }

        private protected override ArrayList View(bool isReadOnly) => Synchronized(list.View(isReadOnly));
    }
}
