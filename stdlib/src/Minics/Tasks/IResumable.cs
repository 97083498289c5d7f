namespace Minics.Tasks;

/// <summary>
/// What follows an await. Running it resumes on this thread; continuing it resumes on the pool's terms.
/// </summary>
internal interface IResumable : IWorkItem, IContinuation;
