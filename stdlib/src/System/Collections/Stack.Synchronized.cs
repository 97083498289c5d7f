namespace System.Collections;

public partial class Stack
{
    /// <summary>Passes each call on, while it holds the lock of the collection's root.</summary>
    private sealed class SyncStack(Stack stack) : Stack
    {
        private readonly object _root = stack.SyncRoot;

        public override bool IsSynchronized => true;

        public override object SyncRoot => _root;

        public override int Count
        {
            get
            {
                lock (_root)
                    return stack.Count;
            }
        }

        public override void Push(object obj)
        {
            lock (_root)
                stack.Push(obj);
        }

        public override object Pop()
        {
            lock (_root)
                return stack.Pop();
        }

        public override object Peek()
        {
            lock (_root)
                return stack.Peek();
        }

        public override bool Contains(object obj)
        {
            lock (_root)
                return stack.Contains(obj);
        }

        public override void Clear()
        {
            lock (_root)
                stack.Clear();
        }

        public override object[] ToArray()
        {
            lock (_root)
                return stack.ToArray();
        }

        public override void CopyTo(Array array, int index)
        {
            lock (_root)
                stack.CopyTo(array, index);
        }

        public override object Clone()
        {
            lock (_root)
                return Synchronized((Stack)stack.Clone());
        }

        public override IEnumerator GetEnumerator()
        {
            lock (_root)
                return stack.GetEnumerator();
        }
    }
}
