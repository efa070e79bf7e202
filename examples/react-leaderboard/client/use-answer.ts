import { useEffect, useState } from 'react';

/** The answer to `ask(question)`, and never to an earlier question. A new `round` asks again. */
export function useAnswer<Question, Answer>(
  ask: (question: Question) => Promise<Answer>,
  question: Question,
  round?: unknown,
): Answer | Error | undefined {
  const [last, setLast] = useState<{ question: Question; answer: Answer | Error }>();
  useEffect(() => {
    let isCurrent = true;
    const take = (answer: Answer | Error) => isCurrent && setLast({ question, answer });
    ask(question).then(take, take);
    return () => {
      isCurrent = false;
    };
  }, [ask, question, round]);
  return last?.question === question ? last.answer : undefined;
}
