import { descriptionOf, membersOf, tagged } from './source.js';

const members = membersOf('SnakeGame');
const fields = members.filter((member) => !member.parameters);
const eventTypes = new Map(membersOf('SnakeEventMap').map(({ name, type }) => [name, type]));

/** All that `<snake-game>` offers. The manifest and the reference tables both follow from it. */
export const element = {
  description: descriptionOf('SnakeGame'),
  fields,
  attributes: fields.flatMap((field) =>
    field.attribute ? { ...field, name: field.attribute, fieldName: field.name } : [],
  ),
  methods: members.filter((member) => member.parameters),
  events: tagged('fires').map((event) => ({ ...event, type: eventTypes.get(event.name) })),
  slots: tagged('slot'),
  parts: tagged('csspart'),
  states: tagged('cssstate'),
  cssProperties: tagged('cssprop'),
};
