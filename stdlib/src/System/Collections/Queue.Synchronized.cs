namespace System.Collections;

public partial class Queue
{
    /// <summary>Passes each call on, while it holds the lock of the collection's root.</summary>
    private sealed class SyncQueue(Queue queue) : Queue
    {
        private readonly object _root = queue.SyncRoot;

        public override bool IsSynchronized => true;

        public override object SyncRoot => _root;

        public override int Count
        {
            get
            {
                lock (_root)
                    return queue.Count;
            }
        }

        public override void Enqueue(object obj)
        {
            lock (_root)
                queue.Enqueue(obj);
        }

        public override object Dequeue()
        {
            lock (_root)
                return queue.Dequeue();
        }

        public override object Peek()
        {
            lock (_root)
                return queue.Peek();
        }

        public override bool Contains(object obj)
        {
            lock (_root)
                return queue.Contains(obj);
        }

        public override void Clear()
        {
            lock (_root)
                queue.Clear();
        }

        public override void TrimToSize()
        {
            lock (_root)
                queue.TrimToSize();
        }

        public override object[] ToArray()
        {
            lock (_root)
                return queue.ToArray();
        }

        public override void CopyTo(Array array, int index)
        {
            lock (_root)
                queue.CopyTo(array, index);
        }

        public override object Clone()
        {
            lock (_root)
                return Synchronized((Queue)queue.Clone());
        }

        public override IEnumerator GetEnumerator()
        {
            lock (_root)
                return queue.GetEnumerator();
        }
    }
}
