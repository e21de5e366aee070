// Collects captioned states into a lecture.

import type { ReactElement } from 'react';
import type { Lecture, Slide } from '../../../wasm/core';
import { bare } from '../../state/course';
import { type Action, amend, useProject } from '../../state/project';
import { IconButton } from '../../ui/Icon';
import { Handing } from './Handing';
import { openSlide, slideOf } from './navigation';

export function LectureEditor(): ReactElement {
  const project = useProject();
  const lecture: Lecture = project.lecture ?? { title: 'A lecture', slides: [] };
  const { slides } = lecture;
  const setSlides = (next: Slide[], action?: Action): void =>
    amend({ lecture: { ...lecture, slides: next } }, action);
  return (
    <>
      <div className="dock-body maker">
        <label className="entry">
          Title
          <input
            value={lecture.title}
            onChange={({ target }) =>
              amend({ lecture: { ...lecture, title: target.value } }, { gesture: 'title' })
            }
          />
        </label>
        <p className="hint">Set up the hardware, the cycle and one or two views, and add them.</p>
        <ol className="slides">
          {slides.map((slide, index) => (
            <li key={String(index)}>
              <div className="row">
                <button
                  type="button"
                  className="link"
                  title="Show this state"
                  onClick={() => openSlide(lecture, index, false)}
                >
                  {`${index + 1}. ${slide.state.design}, cycle ${slide.state.cursor ?? 0}`}
                </button>
                <button
                  type="button"
                  className="link"
                  aria-label={`Replace slide ${index + 1} by this state`}
                  onClick={() =>
                    setSlides(slides.with(index, { ...slide, state: bare(project) }), {
                      lead: `Replacing slide ${index + 1} changed`,
                    })
                  }
                >
                  Replace
                </button>
                <IconButton
                  icon="up"
                  label={`Move slide ${index + 1} up`}
                  disabled={index === 0}
                  onClick={() => setSlides(slides.toSpliced(index, 1).toSpliced(index - 1, 0, slide))}
                />
                <IconButton
                  icon="close"
                  label={`Remove slide ${index + 1}`}
                  onClick={() =>
                    setSlides(slides.toSpliced(index, 1), { lead: `Removing slide ${index + 1} changed` })
                  }
                />
              </div>
              <textarea
                aria-label={`Caption of slide ${index + 1}`}
                placeholder="Caption"
                rows={2}
                value={slide.caption}
                onChange={({ target }) =>
                  setSlides(slides.with(index, { ...slide, caption: target.value }), {
                    gesture: `caption ${index}`,
                  })
                }
              />
            </li>
          ))}
        </ol>
        <Handing what="lecture" name={lecture.title} project={slideOf(lecture, 0, true)} />
      </div>
      <footer>
        <button
          type="button"
          className="strong"
          onClick={() => setSlides([...slides, { caption: '', state: bare(project) }])}
        >
          Add this state
        </button>
        <button type="button" disabled={slides.length === 0} onClick={() => openSlide(lecture, 0, true)}>
          Present
        </button>
      </footer>
    </>
  );
}
