namespace Minics.Tasks;

internal enum ContinuationKind
{
    /// <summary>Nobody waits for it any more, so the task may forget it.</summary>
    Spent,

    /// <summary>It only wakes a thread or queues work, and goes before those that may take long.</summary>
    Prompt,

    /// <summary>
    /// It resumes an await. Only a task's first runs inline, so that the others need not wait for it.
    /// </summary>
    Await,

    Inline,
}
